// Where each card of the hand lies, in pixels.

const MOST_CARDS = 20;
/** The least and the most of a covered card that shows, as parts of its width. */
const [TIGHTEST, LOOSEST] = [0.43, 0.62];

/**
 * @typedef {object} Place
 * @property {{left: number, top: number, width: number, height: number}} box The part that shows.
 * @property {boolean} covered Whether another card lies over it.
 */

/**
 * Where the top row ends: near the middle, and between two ranks if there is room.
 * @param {string[]} cards
 * @param {number} fits
 */
function rowBreak(cards, fits) {
  const middle = Math.floor(cards.length / 2);
  const tidy = [middle, middle + 1, middle - 1, middle + 2, middle - 2].find(
    (at) => Math.max(at, cards.length - at) <= fits && cards[at - 1][0] !== cards[at][0]
  );
  return tidy || middle;
}

/**
 * @param {string[]} cards
 * @param {number} room The hand's width.
 * @param {number} card A card's width.
 * @param {number} tall Its height.
 * @returns {{places: Place[], height: number}} The height is the same for any number of cards.
 */
export function layOutHand(cards, room, card, tall) {
  const tightest = Math.max(24, card * TIGHTEST);
  const fits = Math.floor((room - card) / tightest) + 1;
  const lift = Math.round(card * 0.22);
  const rise = fits < MOST_CARDS ? Math.round(card * 1.1) : 0;
  // Where there is room for two rows, they are used until one row is easy to tap.
  const split = rise && cards.length > Math.max(fits - 2, 5) ? rowBreak(cards, fits) : 0;
  const rows = [cards.slice(0, split), cards.slice(split)];
  const longest = Math.max(2, ...rows.map((row) => row.length));
  const step = Math.min(card * LOOSEST, (room - card) / (longest - 1));

  /** @type {Place[]} */
  const places = [];
  rows.forEach((row, lower) => {
    const start = (room - card - step * (row.length - 1)) / 2;
    row.forEach((_, at) =>
      places.push({
        box: {
          left: start + at * step,
          top: lift + lower * rise,
          width: at === row.length - 1 ? card : step,
          height: lower ? tall : rise,
        },
        covered: !lower || at < row.length - 1,
      })
    );
  });
  return { places, height: lift + rise + tall };
}
