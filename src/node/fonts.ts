import { join } from 'node:path'
import { FONT_FILES, type ReadFont } from '@/print/options'
import { readBytes } from './files'

export function fontsUnder(appFolder: string): ReadFont {
  return (style) => readBytes(join(appFolder, 'resources', 'fonts', FONT_FILES[style]))
}
