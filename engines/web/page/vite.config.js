export default {
  base: "./", // so that it works from any folder of any host
  worker: { format: "es" },
  build: {
    outDir: "../../../build/web/page",
    emptyOutDir: true,
    chunkSizeWarningLimit: 6000,
    reportCompressedSize: false,
  },
};
