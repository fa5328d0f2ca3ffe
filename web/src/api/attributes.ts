export const ATTRIBUTES = ["brain", "skin", "arms", "fingers", "legs", "eyes", "mouth", "heart"] as const;
