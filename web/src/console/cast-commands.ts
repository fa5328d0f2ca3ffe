import { type Card, send } from "../api";
import { toast } from "../ui";

export const cloneFive = (card: Card) => send({ do: "clone", who: card.id, count: 5 });

export async function remove(card: Card): Promise<unknown> {
  const receipt = await send({ do: "remove", who: card.id });
  if (receipt) toast(`${card.name} is gone. Undo brings them back.`);
  return receipt;
}
