import { msg } from '@/core/i18n/message'
import { asWindow, replaced, restacked, shifted } from '@/core/map/edit'
import type { Feature } from '@/core/map/map'
import { keptOnMap, pointNear } from '@/core/map/nearest'
import { centreOf, type Point } from '@/core/map/plane'
import { newId } from '@/ui/kit/ids'
import type { Editor } from './editor'

/** It outlasts the editor, so that features can go from one map to another. */
let clipboard: readonly Feature[] = []

export interface SelectionActions {
  remove(): void
  copy(): void
  /** Under the pointer, or else beside where they were copied from. */
  paste(): void
  duplicate(): void
  restack(to: 'top' | 'bottom'): void
  makeWindows(): void
}

export function selectionActions(editor: Editor): SelectionActions {
  const ids = (): Set<string> => new Set(editor.selected.map(({ id }) => id))

  function addCopies(features: readonly Feature[], at: Point | null): void {
    const { map } = editor
    const points = features.flatMap((it) => it.points)
    const centre = centreOf(points)
    const anchor = pointNear(points, centre, Infinity)
    if (!anchor) return
    const aim = at ?? keptOnMap({ x: centre.x + map.grid.size, y: centre.y + map.grid.size }, map)
    const to = editor.snap({ x: anchor.x + aim.x - centre.x, y: anchor.y + aim.y - centre.y }, [])
    const copies = shifted(features, { x: to.x - anchor.x, y: to.y - anchor.y }, map).map((it) => ({
      ...it,
      id: newId(),
    }))
    editor.change(msg('making.copied', { count: copies.length }), { features: [...map.features, ...copies] })
    editor.tool = 'select'
    editor.select(copies)
  }

  return {
    remove() {
      const gone = ids()
      if (gone.size > 0)
        editor.change(msg('making.removed', { count: gone.size }), {
          features: editor.map.features.filter(({ id }) => !gone.has(id)),
        })
    },
    copy: () => void (editor.selected.length > 0 && (clipboard = editor.selected)),
    paste: () => addCopies(clipboard, editor.pointer),
    duplicate: () => addCopies(editor.selected, null),
    restack: (to) =>
      editor.change(msg(`making.to.${to}`), { features: restacked(editor.map.features, ids(), to) }),
    makeWindows: () =>
      editor.change(msg('making.makeWindow'), {
        features: replaced(editor.map.features, editor.selected.map(asWindow)),
      }),
  }
}
