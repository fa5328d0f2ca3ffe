import { Icon, type IconName } from "./Icon";

export interface Tab<T> {
  id: T;
  label: string;
  icon?: IconName;
  count?: number;
}

interface TabsProps<T> {
  label: string;
  tabs: readonly Tab<T>[];
  value: T;
  onChange: (id: T) => void;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<T extends string>({ label, tabs, value, onChange }: TabsProps<T>) {
  const arrow = (event: KeyboardEvent, index: number) => {
    const step = ARROWS[event.key];
    if (!step) return;
    const row = (event.currentTarget as HTMLElement).parentElement;
    const next = row?.children[(index + step + tabs.length) % tabs.length] as HTMLElement;
    next.focus();
    next.click();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          class="tab"
          aria-selected={tab.id === value}
          tabIndex={tab.id === value ? 0 : -1}
          onClick={() => onChange(tab.id)}
          onKeyDown={(event) => arrow(event, index)}
        >
          {tab.icon && <Icon name={tab.icon} />}
          {tab.label}
          {!!tab.count && <span class="count">{tab.count > 99 ? "99+" : tab.count}</span>}
        </button>
      ))}
    </div>
  );
}
