/** A box over the page, which holds the focus until it is closed and then gives it back. */

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/index.ts";
import { IconButton } from "./Icon.tsx";
import "./dialog.css";

interface DialogProps {
  title: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const [id, ref] = [useId(), useRef<HTMLDialogElement>(null)];
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      onClose={onClose}
      // The page's own keys, such as Escape, are not meant for what lies beneath.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="panel">
        <div class="dialog-head">
          <h2 id={id}>{title}</h2>
          <IconButton name="close" label={t("web-dialog-close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
