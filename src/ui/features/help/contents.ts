// The manual's pages, each named by its path under docs/ with no extension.
import type { Language } from '@/core/i18n/text'

export interface PageTitle {
  path: string
  title: string
}

/** A page, in the languages that it has. */
export interface Chapter {
  en: PageTitle
  fr?: PageTitle
}

const LINK = /\[([^\]]+)\]\(([\w/-]+)\.md\)/g

export const languageOf = (path: string): Language => (path.startsWith('fr/') ? 'fr' : 'en')
export const inLanguage = (chapter: Chapter, language: Language): PageTitle => chapter[language] ?? chapter.en

/** From the tables of docs/README.md, whose rows name the English pages and then their French. */
export function chaptersIn(readme: string): Chapter[] {
  return readme.split('\n').flatMap((row) => {
    const pages = [...row.matchAll(LINK)].map(([, title = '', path = '']) => ({ title, path }))
    // The second of a row is worded as part of the first: "Cry Havoc, its bands".
    const titled = (language: Language): PageTitle[] =>
      pages
        .filter(({ path }) => languageOf(path) === language)
        .map((page, at, [first]) => (at > 0 ? { ...page, title: `${first?.title} · ${page.title}` } : page))
    return titled('en').map((en, at) => ({ en, fr: titled('fr')[at] }))
  })
}

/** Where a link or a picture of that page leads. Null outside the manual's folder. */
export function resolveLink(from: string, href: string): { path: string; anchor: string } | null {
  const root = 'manual://docs/docs/'
  const url = URL.canParse(href, root) ? new URL(href, root + from) : undefined
  if (!url?.href.startsWith(root)) return null
  const [path = '', anchor = ''] = url.href.slice(root.length).split('#').map(decodeURIComponent)
  return { path: path.replace(/\.md$/, ''), anchor }
}
