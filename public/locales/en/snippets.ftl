### Putting a playground on another site.

## Inside the HTML snippet, for a reader whose browser runs no scripts

snippets-needs-script = This example needs JavaScript to run.
snippets-open = Open in Replay Lab

## The dialog. Each snippet has a name, a button that copies it, and a lead that says what it is for.

snippets-html = HTML
snippets-html-copy = Copy HTML
snippets-html-lead = For any page. One script serves every example on it.
snippets-markdown = Markdown
snippets-markdown-copy = Copy Markdown
snippets-markdown-lead = For a docs site that loads the script. It opens where its story begins, and `replay-lab check` tests it.

# What a screen reader calls the frame, on the other site.
snippets-iframe-title = Replay Lab

snippets-iframe = Iframe
snippets-iframe-copy = Copy iframe
snippets-iframe-lead = For a host that allows no scripts.

## Errors, for the author of the other site

snippets-bad-place = `at="{ $at }"` is not a place in the scenario. Write `end`, or how many commands to run.
