import { actionById, contextAt, keyContexts } from '../actions';
import type { Post } from '../post';
import type { Lesson } from './state';

/** A card's words as they hold where the captain stands, so that each key on it does what it says. */
export function lessonTextAt({ text, post: taskPost }: Lesson, post: Post | null): string {
  // At the eyepiece, the key that leads there would lead away.
  const here = text.replace(` {go-${post}}`, '');
  if (taskPost === null || taskPost === post || here.includes('{go-')) return here;
  const ids = Array.from(here.matchAll(/\{(.+?)\}/g), ([, id]) => id);
  const allWork = ids.every((id) => keyContexts(actionById(id)).includes(contextAt(post)));
  return allWork ? here : `${actionById(`go-${taskPost}`).label} first {go-${taskPost}}. ${here}`;
}
