"""`python -m recipe_engine` is the `recipe` command."""

from recipe_engine.cli import main

if __name__ == "__main__":
    main()
