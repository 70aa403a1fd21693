/** The build reads a drawing as text. */
declare module '*.svg' {
  const text: string;
  export default text;
}

declare module '*.css';
