let burst: string | undefined

/** Runs a field's update so that the commits of one burst of typing undo as one step. */
export function whileTyping(burstId: string, update: () => void): void {
  burst = burstId
  try {
    update()
  } finally {
    burst = undefined
  }
}

export function typingBurst(): string | undefined {
  return burst
}
