// embed.html: the fragment is a share link's, and the query holds the element's attributes.
import "../replay-lab.js";
import { isShareLink } from "./link.js";

const lab = document.createElement("replay-lab");
for (const [name, value] of new URLSearchParams(location.search)) {
  if (["lesson", "panels", "controls", "theme", "autoplay"].includes(name)) lab.setAttribute(name, value);
}

function followAddress() {
  if (isShareLink(location.hash)) lab.setAttribute("src", location.hash);
}
addEventListener("hashchange", followAddress);
followAddress();
document.body.replaceChildren(lab);
