from pygments.lexers.special import TextLexer

project = html_title = "Replay Lab in Sphinx"
extensions = ["myst_parser", "sphinx_copybutton"]
html_theme = "furo"
html_theme_options = {"navigation_with_keys": True}

html_static_path = ["_static"]
html_js_files = [("replay-lab/replay-lab.js", {"type": "module"})]


def setup(app):
    # Without a lexer, Sphinx warns of each block.
    app.add_lexer("replay-lab", TextLexer)
