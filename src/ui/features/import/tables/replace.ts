import { inject, type InjectionKey } from 'vue'
import type { TableImport } from './table-import'

/** How the preview's rows change the table that they come from. */
export const REPLACE: InjectionKey<TableImport['replace']> = Symbol('replace table')

export function useReplace(): TableImport['replace'] {
  const replace = inject(REPLACE)
  if (!replace) throw new Error('No table is being imported')
  return replace
}
