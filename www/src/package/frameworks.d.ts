// The tag in React's JSX and in Vue's templates. This imports neither, since a project may have neither.
// Each empty interface merges with the framework's own, where that is installed.

import type { ScorecardEvent, TenpinScorecardElement } from "./element.js";

type Settable = "value" | "editable" | "rules" | "labels" | "series" | "game" | "name" | "disabled" | "required";
type Properties = { [Name in Settable]?: TenpinScorecardElement[Name] | undefined } & { form?: string | undefined };
type Listener = ((event: ScorecardEvent) => unknown) | undefined;

declare global {
  namespace React {
    interface HTMLAttributes<T> {}
    interface ClassAttributes<T> {}

    namespace JSX {
      interface IntrinsicElements {
        "tenpin-scorecard": ClassAttributes<TenpinScorecardElement> &
          HTMLAttributes<TenpinScorecardElement> &
          Properties & { oninput?: Listener; onchange?: Listener };
      }
    }
  }
}

declare module "vue" {
  interface HTMLAttributes {}

  interface GlobalComponents {
    "tenpin-scorecard": new () => TenpinScorecardElement & {
      $props: Omit<HTMLAttributes, "onInput" | "onChange"> &
        Properties & {
          modelValue?: string;
          "onUpdate:modelValue"?: (value: string) => unknown;
          onInput?: Listener;
          onChange?: Listener;
        };
    };
  }
}
