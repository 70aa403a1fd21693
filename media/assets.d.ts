/** The build turns a drawing into a data URL. */
declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.css';
