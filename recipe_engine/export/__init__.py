"""Turn a draft into a file: Markdown, plain text, HTML or DOCX."""
