/** Something that the user can mend. Its message is shown as it is. */
export class UserError extends Error {}
