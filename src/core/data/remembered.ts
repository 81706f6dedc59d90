const MOST_KEPT = 5000

/** Works each answer out once, and starts afresh when it holds too many. */
export function remembered<Given, Answer>(answerTo: (given: Given) => Answer): (given: Given) => Answer {
  const answers = new Map<Given, Answer>()
  return (given) => {
    let answer = answers.get(given)
    if (answer !== undefined) return answer
    if (answers.size >= MOST_KEPT) answers.clear()
    answers.set(given, (answer = answerTo(given)))
    return answer
  }
}
