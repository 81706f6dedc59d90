// The manual is bundled with the app. Each page is fetched when it is opened.
import { mapKeys } from 'es-toolkit/object'
import { chaptersIn } from './contents'

const byPath = <Value>(files: Record<string, Value>): Map<string, Value> =>
  new Map(Object.entries(mapKeys(files, (_, file) => file.replace(/^.*?\/docs\/|\.md$/g, ''))))

export const PAGES = byPath(
  import.meta.glob<string>('../../../../docs/{guides,games,reference,fr}/**/*.md', {
    query: '?raw',
    import: 'default',
  }),
)

export const PICTURES = byPath(
  import.meta.glob<string>('../../../../docs/images/*.png', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
)

export const CHAPTERS = Object.values(
  import.meta.glob<string>('../../../../docs/README.md', { query: '?raw', import: 'default', eager: true }),
)
  .flatMap(chaptersIn)
  .filter(({ en }) => PAGES.has(en.path))
