import { el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say } from "../base/words.js";
import { uploadPicture } from "../net/api.js";
import { openSheet } from "../sheets/sheet.js";
import { signed } from "../table/players.js";
import { drawPicture } from "./drawing.js";

/** Shows the picture at once, and then uploads it, since WeChat saves only from a real address. @param {import("./drawing.js").Board} board */
export function openPicture(board) {
  const draw = () => {
    const canvas = drawPicture(board);
    const href = canvas.toDataURL("image/png");
    const alt = [
      board.title,
      ...board.lines.map(({ name, points }) => `${name} ${signed(points)}`),
    ];
    const picture = el("img", {
      class: "picture",
      src: href,
      alt: alt.join(", "),
      "data-test": "drawn",
    });
    const attributes = {
      class: "button gold",
      href,
      download: "blackace.png",
      "data-test": "save-picture",
    };
    const save = el("a", attributes, icon("download"), say("picture.save"));
    canvas.toBlob(async (png) => {
      const stored = png && (await uploadPicture(png).catch(() => null));
      if (stored) picture.src = save.href = stored.address;
    });
    return [picture, el("p", "quiet footnote", say("picture.help")), save];
  };
  openSheet({ title: "picture.open", draw });
}
