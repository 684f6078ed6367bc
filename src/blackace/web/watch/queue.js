import { button, el } from "../base/dom.js";
import { say } from "../base/words.js";

/** A watcher's place in the room's queue, or the way into it. @param {import("../net/client.js").Client["room"]} room */
export function drawQueuePlace(room) {
  if (!room) return [];
  if (!room.place)
    return [button("sit-down", "button gold big", () => room.sit(), say("room.sit"))];
  return [
    el(
      "p",
      { role: "status", "data-test": "place-in-queue" },
      say("room.waiting", { place: room.place })
    ),
    button("leave-queue", "chip", () => room.leaveQueue(), say("room.leave_queue")),
  ];
}
