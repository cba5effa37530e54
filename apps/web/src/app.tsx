import { useSignalEffect } from "@preact/signals";
import { Bomb, CircleDot, type LucideIcon, Moon, Route, Sun } from "lucide-preact";
import type { FunctionComponent, JSX } from "preact";
import { CircleView } from "./circle/view";
import { MinesView } from "./mines/view";
import { currentView, type ViewName, viewNames } from "./navigation";
import { RouteView } from "./route/view";
import { isDark, toggleTheme } from "./theme";
import { IconButton } from "./ui/buttons";

const views: Record<ViewName, { title: string; icon: LucideIcon; body: FunctionComponent }> = {
  circle: { title: "Circle", icon: CircleDot, body: CircleView },
  route: { title: "Route", icon: Route, body: RouteView },
  mines: { title: "Minesweeper", icon: Bomb, body: MinesView },
};

function Tab({ name }: { name: ViewName }): JSX.Element {
  const { title, icon: Icon } = views[name];
  return (
    <a href={`#${name}`} aria-current={name === currentView.value ? "page" : undefined}>
      <Icon size={17} aria-hidden />
      {title}
    </a>
  );
}

export function App(): JSX.Element {
  useSignalEffect(() => {
    document.title = `${views[currentView.value].title} · gridsolve`;
  });
  const View = views[currentView.value].body;
  return (
    <>
      <header class="masthead">
        <div class="brand">
          <img src="./logo.svg" alt="" width={28} height={28} />
          <span>gridsolve</span>
        </div>
        <nav aria-label="Solvers">
          {viewNames.map((name) => (
            <Tab key={name} name={name} />
          ))}
        </nav>
        <div class="masthead-end">
          <span class="promise">Runs in your browser. Nothing is uploaded.</span>
          <IconButton
            icon={isDark.value ? Sun : Moon}
            label={isDark.value ? "Light theme" : "Dark theme"}
            onClick={toggleTheme}
          />
        </div>
      </header>
      <View />
    </>
  );
}
