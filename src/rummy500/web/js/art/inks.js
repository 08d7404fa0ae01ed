/** The inks of the drawings. `SUIT` takes the colour of the card's suit. */

export const SUIT = "currentColor";
export const IVORY = "#fffdf7";
export const EDGE = "#9c947e";
export const CREAM = "#f8edd0";
export const BRASS = "#d9b45b";
export const BRONZE = "#a67c28";
export const BLUE = "#23437f";
export const INK = "#191b24";
export const CLARET = "#8a1730";
