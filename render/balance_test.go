package render

import (
	"bytes"
	"image/color"
	"image/png"
	"math"
	"testing"
)

func TestABalanceIsLightWhereWhiteLeads(t *testing.T) {
	chart := Balance{White: []float64{0.9, 0.9, 0.9, 0.1, 0.1, 0.1}, Flags: []Flag{{Ply: 3, Label: "2. g4"}}}
	picture, err := png.Decode(bytes.NewReader(chart.PNG()))
	if err != nil {
		t.Fatal(err)
	}
	flag, y := chart.point(3).point(), balancePlot.Min.Y+balancePlot.Dy()/3
	for at, want := range map[[2]int]ink{{200, y}: labelInk, {600, y}: black, {flag.X, flag.Y}: dangerInk} {
		if got := color.NRGBAModel.Convert(picture.At(at[0], at[1])); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}

func TestAnyBalanceCanBeDrawn(t *testing.T) {
	for _, chart := range []Balance{
		{}, {White: []float64{0.5}}, {White: []float64{math.NaN(), -3, 7}, Flags: []Flag{{Ply: -1}, {Ply: 99, Label: "far"}}},
	} {
		if _, err := png.Decode(bytes.NewReader(chart.PNG())); err != nil {
			t.Errorf("%+v: %v", chart, err)
		}
	}
}
