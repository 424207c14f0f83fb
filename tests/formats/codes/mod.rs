//! Short links, loops of QR codes, and reading them from pictures.

mod links;
mod loops;
mod pictures;

const SITE: &str = "https://someone-else.example.org/six-twenties";
