// Package e2e plays the built game in a real window, in Chromium and in Firefox. Its tests need
// those, Xvfb, Openbox, setxkbmap, xdotool and ImageMagick, so they run only with -tags e2e.
package e2e
