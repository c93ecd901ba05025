// Package e2e plays the built game in a real window and in Chromium. Its tests
// need Xvfb, xdotool, ImageMagick and Chromium, so they run only with -tags e2e.
package e2e
