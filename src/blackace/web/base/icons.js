// Suits are drawn, because phones turn the characters into emoji of their own colours.

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} */
const FILLED = {
  s: "M12 1.5C9.6 5.6 2.5 9.3 2.5 14.2a4.6 4.6 0 0 0 8.4 2.6c-.2 2.4-1 4.1-2.6 5.7h7.4c-1.6-1.6-2.4-3.3-2.6-5.7a4.6 4.6 0 0 0 8.4-2.6C21.5 9.3 14.4 5.6 12 1.5z",
  h: "M12 22C9.5 17.6 2 13.6 2 7.8 2 4.7 4.3 2.5 7 2.5c2.3 0 4.2 1.4 5 3.7.8-2.3 2.7-3.7 5-3.7 2.7 0 5 2.2 5 5.3 0 5.8-7.5 9.8-10 14.2z",
  d: "M12 1q3.8 6 9 11-5.2 5-9 11-3.8-6-9-11 5.2-5 9-11z",
  c: "M12 1.5a4.7 4.7 0 0 0-3.6 7.8 4.8 4.8 0 1 0 2.6 7c-.2 2.8-1 4.6-2.7 6.2h7.4c-1.7-1.6-2.5-3.4-2.7-6.2a4.8 4.8 0 1 0 2.6-7A4.7 4.7 0 0 0 12 1.5z",
  sun: "M12 0l2.3 5.2 5.4-2.4-1.5 5.6L24 10l-4.8 3.3 3.2 4.7-5.7-.4-.6 5.7-4.1-4-4.1 4-.6-5.7-5.7.4 3.2-4.7L0 10l5.8-1.6-1.5-5.6 5.4 2.4z",
  moon: "M11 1.5A10.5 10.5 0 1 0 22.3 14.5 8.6 8.6 0 0 1 11 1.5z",
  K: "M2 8l5 5 5-9 5 9 5-5-2 11H4zM4 20.5h16V23H4z",
  Q: "M12 6c3 3 3.5 7 2 10 1.5-3 4.5-5 8.5-5-.3 6-4 10-10.5 11C5.5 21 1.8 17 1.5 11c4 0 7 2 8.5 5-1.5-3-1-7 2-10z",
  J: "M4 23C3 14 9 7 21 6c-1 3-2 5-5 6l3 .5c-2 4-6 7-12 7.5l-.6 3z",
};

/** @type {Record<string, string>} */
const STROKED = {
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  counter: "M5 4h14v16H5zM5 9.5h14M5 14.7h14M12 9.5V20",
  chat: "M4 5h16v11h-8l-5 4v-4H4zM8.5 10.5h7",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  hidden: "M3 9.5c5 6.5 13 6.5 18 0M12 14.5V18M6.5 13l-2 3M17.5 13l2 3",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9 12.5v2M15 12.5v2",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c1.5-6.5 13.5-6.5 15 0",
  friends:
    "M9 5a3.3 3.3 0 1 0 0 6.6A3.3 3.3 0 0 0 9 5zM2.5 19.5c1.3-6.3 11.7-6.3 13 0M16 5.3a3.3 3.3 0 0 1 0 6M18 15c1.7.7 3 2.2 3.5 4.5",
  bulb: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
  book: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  size: "M10 19l5.5-14L21 19M12 14.5h7M2.5 19l2.7-7L8 19",
  phone: "M7 3h10v18H7zM11 17.5h2",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  leave: "M10 4H5v16h5M10 12h10M16 7.5l4.5 4.5-4.5 4.5",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  again: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  home: "M3 11.5L12 4l9 7.5M5.5 10v10h13V10M10 20v-5.5h4V20",
  share: "M12 15V3.5M8 7l4-3.5L16 7M8 11H5v9.5h14V11h-3",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.1",
  bolt: "M13 3L5 13.5h6L10 21l8-10.5h-6z",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9c1.5 1.7 1.5 4.3 0 6M18.5 6.5c3 3 3 8 0 11",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  wifi: "M2.5 9.5c5.5-5.3 13.5-5.3 19 0M6 13.5c3.5-3.3 8.5-3.3 12 0M12 18v.1",
};

/** @param {string} name */
export function icon(name, className = "") {
  const svg = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", FILLED[name] || STROKED[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", `icon ${name in FILLED ? "filled" : "stroked"} ${className}`);
  svg.append(path);
  return svg;
}
