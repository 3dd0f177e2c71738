/**
 * Whether an address's fragment holds a scenario, however a mail or chat program has escaped it.
 * @type {(hash: string) => boolean}
 */
export const isShareLink = (hash) => /^#lab(=|%(25)?3D)/i.test(hash);
