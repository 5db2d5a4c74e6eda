"""Write a web page that stands alone, and can neither run nor load anything."""

from html import escape

from markdown_it.tree import SyntaxTreeNode

from recipe_engine.export.markdown import MARKDOWN

_PAGE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
</head>
<body>
{body}</body>
</html>
"""


def web_page(tree: SyntaxTreeNode, title: str, language: str) -> str:
    body = MARKDOWN.renderer.render(tree.to_tokens(), MARKDOWN.options, {})
    return _PAGE.format(language=escape(language), title=escape(title), body=body)
