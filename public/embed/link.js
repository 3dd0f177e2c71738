/**
 * Whether an address's fragment holds a scenario or names a lesson, however a mail or chat program has escaped it.
 * @type {(hash: string) => boolean}
 */
export const isOurLink = (hash) => /^#(lab|own|lesson|challenge)(=|%(25)?3D)/i.test(hash);
