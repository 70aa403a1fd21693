/** The build turns a drawing into a data URL, unless it is imported as text. */
declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.css';
