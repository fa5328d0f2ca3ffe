import type { Option, Stake } from "../../api";

const worded = (stakes: Stake[]) => stakes.map(({ text }) => text).join(", ");

/** What an option uses up and what it puts at risk, with no rating. Only fights and First Aid state a gain. */
export function Risks({ option: { certain, success, failure } }: { option: Option }) {
  const sure = worded([...certain, ...success]);
  return (
    <>
      {sure && <span class="story-fact">{sure} </span>}
      {failure.length > 0 && <span class="story-fact toned red">Risks {worded(failure)} </span>}
    </>
  );
}
