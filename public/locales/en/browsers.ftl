### The oldest browsers that work. scripts/bundler.js and docs/hosts.md name the same versions.

# It stands in the place of the page or of an example.
browsers-too-old = This browser is too old for Replay Lab, which needs at least Chrome 123, Edge 123, Firefox 124 or Safari 17.5.
# It shows after some seconds if no script has run, as in a browser that cannot read the scripts.
browsers-needed = Replay Lab needs at least Chrome 123, Edge 123, Firefox 124 or Safari 17.5.
