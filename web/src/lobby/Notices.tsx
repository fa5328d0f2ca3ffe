import { useEffect, useState } from "preact/hooks";
import type { ChannelSummary } from "../api";
import { api } from "../api/http";
import { hostKey } from "../api/keyring";
import { Button, Choice, Form, listed, reason, Sheet, TextField } from "../ui";

const SERVICES = {
  Discord: {
    example: "https://discord.com/api/webhooks/…",
    how: "In the channel's settings, choose Integrations, then Webhooks. Make one, and copy its URL.",
  },
  Slack: {
    example: "https://hooks.slack.com/services/…",
    how: "Make a Slack app with an incoming webhook for the channel, and copy the webhook's URL.",
  },
  Telegram: {
    example: "tgram://BOT_TOKEN/CHAT_ID",
    how: "Get a bot's token from BotFather, add the bot to your group, and give the group's id.",
  },
  ntfy: {
    example: "ntfys://ntfy.sh/TOPIC",
    how: "Make up a topic that nobody would guess. Everyone subscribes to it in the ntfy app.",
  },
  Mail: {
    example: "mailtos://USER:PASSWORD@example.org?to=ADDRESS",
    how: "Give the account to send from, with an app password, and the addresses to send to.",
  },
};
type Service = keyof typeof SERVICES;
const CHOICES = (Object.keys(SERVICES) as Service[]).map((name) => [name, name] as const);

const dated = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

function Channel({ channel, onRemove }: { channel: ChannelSummary; onRemove: () => unknown }) {
  const { service, added, failed } = channel;
  return (
    <li class="row tight">
      <span class="grow">
        <b>{service}</b> <span class="dim small">added {dated(added)}</span>
        {failed && <span class="channel-failed small">Its last notice failed, on {dated(failed)}.</span>}
      </span>
      <Button kind="quiet" icon="bin" label={`Remove ${service}, added ${dated(added)}`} onClick={onRemove} />
    </li>
  );
}

function NewChannel({ first, onAdd }: { first: boolean; onAdd: (url: string) => Promise<void> }) {
  const [service, setService] = useState<Service>("Discord");
  const [url, setUrl] = useState("");
  const [error, setError] = useState("");
  const { example, how } = SERVICES[service];
  const add = () =>
    onAdd(url).then(
      () => {
        setUrl("");
        setError("");
      },
      (failure) => setError(reason(failure)),
    );
  return (
    <Form onSubmit={add}>
      <Choice label="Where does your group talk?" value={service} options={CHOICES} onChange={setService} />
      <p class="small">{how}</p>
      <TextField
        label="Address"
        value={url}
        onInput={setUrl}
        placeholder={example}
        hint={`It looks like ${example}, or is any Apprise URL. It won't be shown again.`}
        class="channel-address"
        required
      />
      {error && (
        <p role="alert" class="channel-failed">
          {error}
        </p>
      )}
      <Button type="submit" kind={first ? "primary" : undefined} icon="plus">
        Connect
      </Button>
    </Form>
  );
}

function outcome(channels: ChannelSummary[]): string {
  const failed = channels.filter((each) => each.failed).map((each) => each.service);
  return failed.length
    ? `It didn't reach ${listed(failed)}. Check the address, and that the server is online.`
    : "Sent. Look for it in the channel.";
}

/** The channels that a table's notices go to. Only the host sees this. */
export function Notices({ table, name, onClose }: { table: string; name: string; onClose: () => void }) {
  const [channels, setChannels] = useState<ChannelSummary[]>();
  const [adding, setAdding] = useState(false);
  const [status, setStatus] = useState("");
  const asHost = { table, token: hostKey.value };
  const refresh = async () => {
    setChannels((await api("GET ~/notifications", asHost)).channels);
    setStatus("");
  };
  useEffect(() => void refresh().catch((failure) => setStatus(reason(failure))), []);
  const add = async (url: string) => {
    await api("POST ~/notifications", { ...asHost, body: { url } });
    await refresh();
    setAdding(false);
  };
  const remove = (channel: string) =>
    api("DELETE ~/notifications/{channel}", { ...asHost, path: { channel } }).then(refresh);
  const tryIt = () => {
    setStatus("Sending…");
    return api("POST ~/notifications/test", asHost).then(
      (tried) => {
        setChannels(tried.channels);
        setStatus(outcome(tried.channels));
      },
      (failure) => setStatus(reason(failure)),
    );
  };
  return (
    <Sheet title="Notices" onClose={onClose} sticky>
      <p>
        When <b>{name}</b> waits for someone who isn't connected, your group's channel hears whose move it is.
        It also gets each evening's recap, without the secrets.
      </p>
      {!!channels?.length && (
        <>
          <ul class="stack tight">
            {channels.map((each) => (
              <Channel key={each.id} channel={each} onRemove={() => remove(each.id)} />
            ))}
          </ul>
          <Button kind="primary" icon="send" onClick={tryIt}>
            Send a test
          </Button>
        </>
      )}
      <p role="status" class={status ? undefined : "sr-only"}>
        {status}
      </p>
      {channels &&
        (adding || !channels.length ? (
          <NewChannel first={!channels.length} onAdd={add} />
        ) : (
          <Button kind="quiet" icon="plus" onClick={() => setAdding(true)}>
            Add another channel
          </Button>
        ))}
    </Sheet>
  );
}
