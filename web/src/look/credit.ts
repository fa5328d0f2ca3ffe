export const CREDIT = "An unofficial table for the game by Michal E. Cross, published by Modiphius.";
