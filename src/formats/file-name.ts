const MAX_STEM_LENGTH = 60
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** A file name from a user's text that every system accepts and that cannot name a folder. */
export function fileName(text: string, extension: string): string {
  const cleaned = text.replace(/[\p{C}<>:"/\\|?*]/gu, ' ').replace(/\s+/g, ' ')
  const stem =
    [...cleaned]
      .slice(0, MAX_STEM_LENGTH)
      .join('')
      .replace(/^[. ]+|[. ]+$/g, '') || 'Matricule'
  return `${RESERVED_ON_WINDOWS.test(stem) ? '_' : ''}${stem}.${extension}`
}
