// English needs no catalogue. The build makes one of these from each file in po/.
export const language = "en";

/** @type {Record<string, string>} */
export const words = {};
