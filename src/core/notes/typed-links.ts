// In the editor a link reads `[[Name]]` or `[[Name|own words]]`, and a picture `![[Name]]`. Ids never show.
import { keyOfTarget, linkable, replaceLinks, writeLink, type Target } from './links'

const TYPED_LINK = /(!?)\[\[([^[\]\n|]+)(?:\|([^[\]\n]+))?\]\]/g
/** What is being typed after `[[`, or after an `@` that starts a word. */
const OPEN_LINK = /(?:\[\[|(?<![\p{L}\p{N}])@(?!\s))([^[\]\n@|]{0,60})$/u

export interface Named extends Target {
  name: string
}

export type Finder = (name: string, isPicture: boolean) => Named | undefined

/** What each name stands for in one text. */
export class TypedLinks {
  /** By label, after `[`, or `![` for a picture. */
  private readonly targets = new Map<string, Named>()

  /** As it is typed. Two targets of one name are told apart by a number. */
  written(target: Named, ownWords?: string): string {
    const name = linkable(target.name).replaceAll('|', '/') || '…'
    const mark = target.kind === 'picture' ? '!' : ''
    const isFree = (label: string): boolean =>
      keyOfTarget(this.targets.get(`${mark}[${label}`) ?? target) === keyOfTarget(target)
    let label = name
    for (let number = 2; !isFree(label); number++) label = `${name} (${number})`
    this.targets.set(`${mark}[${label}`, target)
    return `${mark}[[${label}${ownWords ? `|${ownWords}` : ''}]]`
  }

  toTyped(stored: string, nameOf: (target: Target) => string | undefined): string {
    return replaceLinks(stored, ({ kind, id, words, ownWords }) =>
      this.written({ kind, id, name: nameOf({ kind, id }) ?? words }, ownWords ? words : undefined),
    )
  }

  /** `find` knows the names that were typed by hand. One that it does not know stays as text. */
  toStored(typed: string, find: Finder): string {
    return typed.replace(TYPED_LINK, (written, mark: string, label: string, own?: string) => {
      const picture = mark ? (this.targets.get(`![${label}`) ?? find(label, true)) : undefined
      const target = picture ?? this.targets.get(`[${label}`) ?? find(label, false)
      if (!target) return written
      const { kind, id, name } = target
      const link = writeLink({ kind, id, words: own ?? name, ownWords: own !== undefined })
      return kind === 'picture' ? link : mark + link
    })
  }
}

/** The link that the caret is in the middle of: where it starts, and what has been typed of its name. */
export function openLinkAt(text: string, caret: number): { start: number; query: string } | null {
  const [opening, query = ''] = OPEN_LINK.exec(text.slice(Math.max(0, caret - 70), caret)) ?? []
  const isClosed = /^[^[\]\n]*\]\]/.test(text.slice(caret)) && opening?.startsWith('[[')
  return opening === undefined || isClosed ? null : { start: caret - opening.length, query }
}
