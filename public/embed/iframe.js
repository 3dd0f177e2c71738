// embed.html: the fragment is a share link's, and the query holds the element's attributes.
import "../replay-lab.js";

const lab = document.createElement("replay-lab");
for (const [name, value] of new URLSearchParams(location.search)) {
  if (["lesson", "panels", "controls", "theme", "autoplay"].includes(name)) lab.setAttribute(name, value);
}

function followAddress() {
  if (location.hash.startsWith("#lab=")) lab.setAttribute("src", location.hash);
}
addEventListener("hashchange", followAddress);
followAddress();
document.body.append(lab);
