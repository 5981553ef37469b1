//! The main race as a bar chart in SVG.

use super::race::Lane;

pub fn draw(lanes: &[Lane]) -> String {
    const ROW: usize = 32;
    let top = lanes.iter().map(Lane::rate).fold(1.0, f64::max);
    let bars = lanes.iter().enumerate().map(|(row, lane)| {
        let (y, width) = (44 + row * ROW, 380.0 * lane.rate() / top);
        let (colour, baseline) = (if row == 0 { "#d9480f" } else { "#868e96" }, y + 16);
        format!(
            "<text x=\"200\" y=\"{baseline}\" text-anchor=\"end\">{}</text>\
             <rect x=\"210\" y=\"{y}\" width=\"{width:.0}\" height=\"22\" fill=\"{colour}\"/>\
             <text x=\"{:.0}\" y=\"{baseline}\">{:.0}</text>\n",
            lane.name,
            216.0 + width,
            lane.rate(),
        )
    });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"660\" height=\"{}\" font-family=\"sans-serif\" \
         font-size=\"14\">\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n\
         <text x=\"210\" y=\"26\" font-weight=\"bold\">Moves a second, 100 two-seat matches</text>\n{}</svg>\n",
        52 + lanes.len() * ROW,
        bars.collect::<String>(),
    )
}
