// Ways to take a finished round away: as a picture, a link or a record.

import { el } from "../base/dom.js";
import { actionRow, linkField } from "../base/widgets.js";
import { say } from "../base/words.js";
import { shareRound } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { networkNote } from "../sheets/network-help.js";
import { downloadRecord } from "../sheets/record.js";
import { openSheet } from "../sheets/sheet.js";
import { seatsByScore } from "../sheets/standings.js";
import { nameOf } from "../table/players.js";
import { openPicture } from "./picture.js";

/** @import { Client } from "../net/client.js" */
/** @import { Reveal, Seen } from "../net/protocol.js" */

/** @param {Client} client @param {{match: number, round: number}} which */
export function openRoundLink({ code, token }, which) {
  oneAtATime(async () => {
    const { share, invite } = await shareRound(code, which, token);
    const url = invite ? invite.url : `${location.origin}${location.pathname}?round=${share}`;
    openSheet({
      title: "share.round",
      draw: () => [
        el("p", {}, say("share.round_help")),
        linkField("round-link", say("share.round"), url),
        networkNote(invite),
      ],
    });
  });
}

/** The result for a picture. It names the player too, since others will read it. @param {Seen} played @param {Reveal} reveal */
function boardOf(played, { black_ace, points, result }) {
  const { match_over, scores, round } = played;
  /** @param {number} seat */
  const name = (seat) => nameOf({ ...played, seat: null }, seat);
  const shown = match_over ? scores : points;
  /** @param {number} seat */
  const details = (seat) => {
    const { bot } = played.seats[seat];
    const side = seat === black_ace ? "seat.holder" : "standings.in_pair";
    return [!match_over && say(side), bot && say("picture.bot", { level: bot })]
      .filter(Boolean)
      .join(" · ");
  };
  return {
    title: match_over ? say("end.standings") : say("round.number", { round }),
    subtitle: match_over
      ? say("games.rounds", { rounds: round })
      : say(`result.${result}`, { name: name(black_ace) }),
    lines: seatsByScore(shown).map((seat) => ({
      name: name(seat),
      details: details(seat),
      points: shown[seat],
    })),
  };
}

/** @param {Client} client @param {Seen} played @param {Reveal} reveal */
export function openSharing(client, played, reveal) {
  const { match, round } = played;
  const download = () => downloadRecord(client.code, match, client.token);
  openSheet({
    title: "share.title",
    draw: () => [
      actionRow("picture", "picture", say("picture.open"), () =>
        openPicture(boardOf(played, reveal))
      ),
      actionRow("share-round", "share", say("share.round"), () =>
        openRoundLink(client, { match, round })
      ),
      actionRow("download-result", "download", say("menu.download"), download),
    ],
  });
}
