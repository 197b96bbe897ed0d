/** A journal shows what lies between `[code]` and `[/code]` as HTML. */
const CODE_TAG = /\[(?=\s*(?:\/\s*)?code)/gi;
/** A field's value that starts so is run as a script, where the instance still allows it. */
const SCRIPT = /(javascript\s*):/gi;
/** Notifications expand `${field}` and `${mail_script:name}` in the text that they quote. */
const PLACEHOLDER = /\$(?=\{)/g;
/** `@[sys_id:Name]` mentions a user, who is then notified. */
const MENTION = /@(?=\[)/g;
/** An instance may strip these, which would join the halves of a tag. */
const UNSEEN = /[^\P{C}\n\t]/gu;

/** The text with every mark that ServiceNow acts on swapped for its full-width twin, which reads the same. */
export function inertText(text: string): string {
  return text
    .replace(UNSEEN, '')
    .replace(CODE_TAG, '［')
    .replace(SCRIPT, '$1：')
    .replace(PLACEHOLDER, '＄')
    .replace(MENTION, '＠');
}

/** For a field of type HTML. */
export function inertHtml(text: string): string {
  return inertText(text)
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll('\n', '<br>');
}
