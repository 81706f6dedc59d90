// A pocket sheet's data lies in blocks of JSON that no browser runs.

/** `file` is a whole `.matricule` file, and all that the app ever reads. */
export type BlockName = 'file' | 'library' | 'script'

export const blockId = (name: BlockName): string => `matricule-${name}`

/** With no "<" left, nothing in it can end the block. */
export const writeBlock = (name: BlockName, json: string): string =>
  `<script type="application/json" id="${blockId(name)}">${json.replaceAll('<', '\\u003c')}</script>`

/** A browser's "Save page" may have changed the tag's attributes or their order. */
export function blockIn(html: string, name: BlockName): string | undefined {
  return new RegExp(`<script[^<>]{0,100}\\bid=["']?${blockId(name)}\\b[^<>]{0,100}>([^<]*)`, 'i').exec(
    html,
  )?.[1]
}

/** A page that a player has sent back says so, since it may be the only copy of their play. */
export const PLAYED_MARK = '<meta name="matricule-played">'
