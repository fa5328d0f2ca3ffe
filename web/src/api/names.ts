export const ATTRIBUTES = ["brain", "skin", "arms", "fingers", "legs", "eyes", "mouth", "heart"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Pair = [Attribute, Attribute];

/** The kinds of random baddie, weakest first. */
export const TIERS = ["amateur", "average", "skilled", "master"] as const;

export const LONGEST_NAME = 120;
