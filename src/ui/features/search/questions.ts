// What the window and the search's worker say to each other.
import type { Target } from '@/core/notes/links'
import type { Appearances, Found, TextSearch } from '@/storage/search/text-index'

export type Question =
  | ({ type: 'search' } & TextSearch)
  | { type: 'appearances'; target: Target; campaignId: string; limit: number }

export interface Answers {
  search: Found
  appearances: Appearances
}

export interface Request {
  question: Question
  /** The records stored since the last request. */
  changed: string[]
}

export interface Reply<Answer = Answers[keyof Answers]> {
  answer: Answer
  /** Otherwise some rows are still unread, and asking again reads more. */
  isComplete: boolean
}
