const base = "/vitepress/";

export default {
  title: "Replay Lab in VitePress",
  base,
  head: [["script", { type: "module", blocking: "render", src: `${base}replay-lab/replay-lab.js` }]],
  // A grammar with no rules, or the highlighter would warn of each block.
  markdown: { languages: [{ name: "replay-lab", scopeName: "source.replay-lab", patterns: [] }] },
};
