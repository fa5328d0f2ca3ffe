const NAMES = [
  "Easy Terms",
  "Second Mortgage",
  "Never Never",
  "Sold As Seen",
  "One Careful Owner",
  "Cooling-Off Period",
  "Modest Deposit",
  "Rainy Day",
  "Nest Egg",
  "False Economy",
  "Impulse Purchase",
  "Compound Interest",
  "Polite Reminder",
  "Some Assembly",
  "Fixer Upper",
  "Borrowed Time",
  "Long Way Round",
  "Triumph of Hope",
  "Mustn't Grumble",
  "Nearest Offer",
  "No Refunds",
  "Family Silver",
  "Act of Faith",
  "Cheque in the Post",
].map((name) => `the ${name}`);

/** Any but the last one suggested. */
export function suggestName(last?: string): string {
  const others = NAMES.filter((name) => name !== last);
  return others[Math.floor(Math.random() * others.length)] as string;
}
