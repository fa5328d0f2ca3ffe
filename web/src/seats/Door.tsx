import { api } from "../api";
import { Button } from "../ui";
import { inviteChanges, useInvite } from "./invite";
import { copyWayBack, othersSeated } from "./NewAddress";

/** Keeping newcomers out, and bringing the crew back. */
export function Door() {
  const { answer: invite } = useInvite();
  if (!invite) return null;
  const lock = async () => {
    await api("PUT ~/lock", { body: { locked: !invite.locked } });
    inviteChanges.value++;
  };
  return (
    <div class="row wrap">
      <Button icon="lock" kind={invite.locked ? "good" : undefined} onClick={lock}>
        {invite.locked ? "Locked: unlock" : "Lock to newcomers"}
      </Button>
      {othersSeated() && invite.reach === "public" && (
        <Button icon="copy" onClick={() => copyWayBack(invite)}>
          Copy a way back in
        </Button>
      )}
    </div>
  );
}
