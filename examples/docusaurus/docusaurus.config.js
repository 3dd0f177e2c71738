const baseUrl = "/docusaurus/";

export default {
  title: "Replay Lab in Docusaurus",
  url: "https://example.com",
  baseUrl,
  scripts: [{ src: `${baseUrl}replay-lab/replay-lab.js`, type: "module", blocking: "render" }],
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
  themeConfig: { navbar: { title: "Replay Lab in Docusaurus" } },
};
