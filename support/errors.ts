export function messageOf(error: unknown): string {
  const message = typeof error === 'object' && error && 'message' in error ? error.message : error
  return String(message ?? '') || 'failed with no message'
}
